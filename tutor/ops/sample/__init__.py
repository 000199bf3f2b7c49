"""What `demo` adds. All of it is simulated, and says so."""
