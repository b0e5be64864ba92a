"""One module for each action on the wheel. The joker only picks one of the others."""
