packages:
  - packages/*
  - scripts/sample-models
  - test/bench
