"""What a conclusion is made of: what matters, by how much, and how far that can be trusted."""
