# The entries that give way to a user's own of the same name.
conditions: [insensible, en-therapie]
abilities: [sang-d-outre-monde, chair-d-outre-monde]
