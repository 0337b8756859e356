"""`python -m lattice_lab` is the `lattice-lab` command."""

from .launch import main

if __name__ == "__main__":
    main()
