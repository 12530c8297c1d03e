"""What screens are built on: `Screen`, commands, the navigator and the services they share."""
