"""A teacher's profiles: training, correcting, keeping and sharing them."""
