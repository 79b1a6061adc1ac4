"""How the planted bots meet each kind of probe, soundly or with a fault. One file a kind."""
