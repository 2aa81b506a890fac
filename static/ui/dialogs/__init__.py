"""The dialogs, which lie over a screen."""
