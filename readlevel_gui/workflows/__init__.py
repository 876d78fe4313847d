"""What a teacher does, without Qt."""
