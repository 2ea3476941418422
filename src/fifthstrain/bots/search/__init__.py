"""The compiled heart of the bots. It works on states alone, with no facts and no views."""
