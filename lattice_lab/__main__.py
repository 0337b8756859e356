"""`python -m lattice_lab` is the `lattice-lab` command."""

from .course.launch import main

if __name__ == "__main__":
    main()
