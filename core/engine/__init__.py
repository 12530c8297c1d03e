"""What every game's evaluation is made of: tables, rule text, the ledger, the shop and the kit."""
