"""What a serial has established: its bible, a model's reading of each episode, and the brief."""
