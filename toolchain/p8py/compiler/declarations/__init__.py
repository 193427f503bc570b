"""What is declared before anything runs: classes, annotations, and names that always mean one thing."""
