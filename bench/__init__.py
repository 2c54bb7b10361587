"""The benchmark, which `cargo xtask bench` starts. docs/performance.md gives the method."""
