"""The measurements that tools/benchmark.py takes."""
