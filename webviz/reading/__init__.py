"""Reading puzzles as people bring them: decoded, unwrapped, and always with their place in the text as sent."""
