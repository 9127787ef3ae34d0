// How to plan: the rules of movement and the settings of the search.
#pragma once

#include <string>

#include "base/cost.hpp"
#include "base/ordering.hpp"
#include "base/parameter.hpp"

namespace pathscope {

enum class Moves { Four, Eight };

// A diagonal move needs both, one or neither of its side cells free.
enum class Corners { Avoid, Touch, Squeeze };

enum class Diagonal { RootTwo, One, OneAndHalf, Two };

struct Movement {
  Moves moves = Moves::Eight;
  Corners corners = Corners::Avoid;
  Diagonal diagonal = Diagonal::RootTwo;

  bool has_diagonals() const { return moves == Moves::Eight; }

  // Sight never passes where no move can follow.
  Corners sight_rule() const {
    return has_diagonals() ? corners : std::min(corners, Corners::Touch);
  }

  // On the scale of kStraightLength. With 4 moves the setting does not apply and this is √2.
  Cost diagonal_length() const;

  friend bool operator==(const Movement&, const Movement&) = default;
};

// Stands for the tightest admissible heuristic under the present algorithm and rules.
inline constexpr const char* kAutoHeuristic = "auto";

struct Plan : Movement {
  std::string algorithm = "astar";
  std::string heuristic = kAutoHeuristic;  // a name or an expression
  double weight = 1;
  TieBreak tie_break = TieBreak::LargerG;
  bool reopen = false;
  int max_expansions = 0;  // 0 for no limit
  bool smooth = false;
  double clutter = 0.1;
  double radius = 0;                 // of the agent
  std::vector<Cell> landmarks = {};  // none for an automatic choice

  const Movement& movement() const { return *this; }

  friend bool operator==(const Plan&, const Plan&) = default;
};

// Every member but the algorithm and the heuristic, which the catalog describes.
const Parameters<Plan>& plan_parameters();

}  // namespace pathscope
