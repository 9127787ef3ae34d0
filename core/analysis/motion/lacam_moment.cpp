#include "analysis/motion/fleet_moment.hpp"
#include "base/text.hpp"

namespace pathscope {
namespace {

// The paths that lead to a configuration, and the pushes on the way.
FleetMoment way_to_configuration(const FleetRun& run, int last) {
  FleetMoment moment = {
      FleetPlan(run.agents.size(), TimedPath(run.log.configurations[last].time + 1))};
  for (int index = last; index >= 0; index = run.log.configurations[index].parent) {
    const Configuration& configuration = run.log.configurations[index];
    for (std::size_t agent = 0; agent < run.agents.size(); ++agent)
      moment.paths[agent][configuration.time] = run.floor->cell(configuration.places[agent]);
    if (configuration.made_by < 0) continue;
    for (const AgentPush& push : run.log.joint_steps[configuration.made_by].pushes)
      moment.pushes.push_back({push, configuration.time - 1});
  }
  std::ranges::stable_sort(moment.pushes, {}, &TimedPush::time);
  return moment;
}

std::string pushes_in_words(const std::vector<AgentPush>& pushes) {
  if (pushes.empty()) return "Nobody is pushed.";
  constexpr std::size_t kMostNamed = 3;
  std::vector<std::string> sentences;
  for (const AgentPush& push : std::span(pushes).first(std::min(kMostNamed, pushes.size()))) {
    const auto [verb, rest] =
        std::array{std::pair{"pushes", ""}, std::pair{"tries to push", ", which cannot give way"},
                   std::pair{"backs away, and", " follows it"}}[static_cast<int>(push.kind)];
    sentences.push_back(
        fmt::format("Agent {} {} agent {}{}.", push.by + 1, verb, push.agent + 1, rest));
  }
  if (pushes.size() > kMostNamed)
    sentences.push_back(fmt::format("And so on: {} in all.", with_commas(pushes.size())));
  return join(sentences, " ");
}

std::string fixed_in_words(const FleetRun& run, const JointStep& step) {
  if (step.fixed.empty()) return "";
  const auto [agent, place] = step.fixed.back();
  return fmt::format(
      "LaCAM has been here before, so it makes agent {} {} {}{}. ", agent + 1,
      run.log.configurations[step.from].places[agent] == place ? "wait at" : "go to",
      to_text(run.floor->cell(place)),
      step.fixed.size() > 1
          ? fmt::format(", and fixes {} too", counted(step.fixed.size() - 1, "other move"))
          : "");
}

}  // namespace

FleetMoment lacam_moment(const FleetRun& run, int step) {
  using enum JointStep::Result;
  const JointStep& tried = run.log.joint_steps[step - 1];
  const int time = run.log.configurations[tried.from].time;
  FleetMoment moment = way_to_configuration(run, tried.from);
  moment.time = time;
  moment.line = tried.result == Exhausted ? 4 : tried.result == Failed ? 6 : 7;
  if (tried.result == Exhausted) {
    moment.sentence = fmt::format(
        "Every way on from this configuration, at time {}, has been tried. LaCAM goes back.", time);
    return moment;
  }
  moment.sentence = fixed_in_words(run, tried);
  if (tried.result == Failed) {
    moment.sentence += "With that, PIBT finds no step without a conflict.";
    return moment;
  }
  std::size_t at_goals = 0;
  for (std::size_t agent = 0; agent < run.agents.size(); ++agent) {
    moment.paths[agent].push_back(run.floor->cell(run.log.configurations[tried.to].places[agent]));
    at_goals += moment.paths[agent].back() == run.agents[agent].goal;
  }
  for (const AgentPush& push : tried.pushes) moment.pushes.push_back({push, time});
  moment.sentence += fmt::format(
      "PIBT moves all from time {} to {}. {} {}", time, time + 1, pushes_in_words(tried.pushes),
      tried.result == Known ? "That configuration is known already, so LaCAM returns to it."
                            : fmt::format("At their goals after that: {} of {}.",
                                          with_commas(at_goals), with_commas(run.agents.size())));
  return moment;
}

}  // namespace pathscope
