"""What is measured in an essay for its grade. `table.py` lists it, and `gather.py` measures it."""
