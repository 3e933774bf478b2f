name: Ada
occupation: librarian
madness: 1
