"""The computer's side: simulator, page, overlays, odds and the tools that talk to a Pico."""
