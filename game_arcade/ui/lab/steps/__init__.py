"""Following a learner or a search step by step, and a picture for each kind of step."""
