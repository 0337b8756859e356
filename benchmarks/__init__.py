"""Time the package beside plain baselines. Run `python -m benchmarks` from the project root."""
