packages:
  - packages/*
  - apps/*
  - tools/*
  - test

allowBuilds:
  esbuild: false
  koffi: false
