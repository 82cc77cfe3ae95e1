"""What every outgoing HTTP request shares: its proxy, and the hosts that it may reach."""
