"""A student copy and a teacher copy of a text, in the formats that need no Qt."""
