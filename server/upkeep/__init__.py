"""What a serving process does beside answering: recovery, timers, probes and stopping."""
