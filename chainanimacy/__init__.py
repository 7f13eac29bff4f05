"""Tell who and what in an English story is animate."""
