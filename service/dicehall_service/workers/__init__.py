"""Work with no request behind it: clocks, bots, webhooks, and sweeping up after expired games."""
