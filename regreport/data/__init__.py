"""Reading a table and preparing it, with a log of what was done."""
