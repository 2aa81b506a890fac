"""What the Worksheets screen works on."""
