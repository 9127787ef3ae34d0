statistics:
  cost: 11
schedule:
  agent10:
    - x: 4
      y: 0
      t: 0
    - x: 3
      y: 0
      t: 1
    - x: 3
      y: 0
      t: 2
    - x: 2
      y: 0
      t: 3
    - x: 1
      y: 0
      t: 4
    - x: 0
      y: 0
      t: 5
  agent2:
    - x: 0
      y: 0
      t: 0
    - x: 1
      y: 0
      t: 1
    - x: 2
      y: 0
      t: 2
    - x: 2
      y: 1
      t: 3
    - x: 2
      y: 0
      t: 4
    - x: 3
      y: 0
      t: 5
    - x: 4
      y: 0
      t: 6
