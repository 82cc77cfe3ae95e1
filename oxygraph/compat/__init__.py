"""What only programs written for OxyGent need. Each module here loads when it is first used."""
