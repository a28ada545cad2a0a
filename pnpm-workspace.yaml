packages:
  - packages/*
  - apps/*
  - tools/*
  - test

allowBuilds:
  koffi: false
