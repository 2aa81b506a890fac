"""The parts of a lesson, the learner's progress, and words with terms in them."""
