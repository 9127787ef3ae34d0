agents:
- goal: &id001 !!python/tuple [4, 0]
  name: agent2
  start: [0, 0]
- goal: [0, 0]
  name: agent10
  start: *id001
map:
  dimensions: [5, 2]
  obstacles:
  - !!python/tuple [0, 1]
  - !!python/tuple [1, 1]
  - [3, 1]
  - [4, 1]
