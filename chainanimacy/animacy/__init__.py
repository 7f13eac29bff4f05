"""Rules, features, the SVM and the vote."""
