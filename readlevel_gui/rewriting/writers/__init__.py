"""The sources of an easier wording: the built-in rules, her chatbot, and a model of her own."""
