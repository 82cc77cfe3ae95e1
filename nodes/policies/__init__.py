"""What a turn may say and do: guards, trust, shares and an eval's sandbox."""
