"""Reading puzzles from typed, pasted or saved text, keeping each character's place so that errors can name it."""
