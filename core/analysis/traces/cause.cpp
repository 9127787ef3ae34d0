#include "analysis/traces/cause.hpp"

#include <fmt/format.h>

namespace pathscope {

std::string Cause::message() const {
  return fmt::format("{}. {}{}{}", headline, evidence, remedy.empty() ? "" : " ", remedy);
}

Cause fault_at(const char* id, const Sign& sign, std::string headline, std::string remedy,
               std::optional<CodePart> part) {
  return {id,  true, sign.step, sign.node, std::move(headline), sign.sentence, std::move(remedy),
          part};
}

Cause illegal_move_at(const Sign& sign) {
  return fault_at("illegal_move", sign, "It makes an illegal move",
                  "A path runs from the start to the goal, by moves that the map or the graph has.",
                  CodePart::OpenTest);
}

Cause wrong_g_at(const Sign& sign, std::string remedy) {
  if (remedy.empty())
    remedy =
        "A node's g is its parent's g plus the cost of the move between them. Whenever one of "
        "the two changes, set the other too.";
  return fault_at("wrong_g", sign, "Its g does not add up", std::move(remedy), CodePart::G);
}

Cause wrong_sum_at(const Sign& sign, SearchModel::Sum sum) {
  if (sum == SearchModel::Sum::Moves)
    return wrong_g_at(sign, "It counts every move as 1: add the cost of the move.");
  if (sum == SearchModel::Sum::Nothing)
    return fault_at("g_not_accumulated", sign, "Its g is the cost of the last move alone",
                    "Add the parent's g to the cost of the move.", CodePart::G);
  return fault_at("f_used_as_g", sign, "It adds the move to its parent's f",
                  "Keep g apart from f. Add the cost of the move to the parent's g, so that the h "
                  "of earlier nodes is not counted.",
                  CodePart::G);
}

Cause as_advice(Cause cause) {
  cause.is_fault = false;
  return cause;
}

}  // namespace pathscope
