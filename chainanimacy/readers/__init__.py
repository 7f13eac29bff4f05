"""Files and corpora in, documents out."""
