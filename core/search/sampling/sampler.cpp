#include "search/sampling/sampler.hpp"

#include <numbers>

#include "search/sampling/sampling_sentences.hpp"

namespace pathscope {
namespace {

OwnSetting samples_setting() {
  return {{.key = "samples",
           .label = "Samples",
           .help = "How many random points it may draw.",
           .min = 1,
           .max = 1e6,
           .slider_max = 10'000,
           .type = ParameterInfo::Type::Whole},
          2000};
}

std::string why_sampler_ignores(const SearchSettings& /*settings*/, std::string_view key) {
  if (key == "smooth") return "turns between the centres of cells, where smoothing cannot follow";
  return key == "moves" || key == "corners" ? "moves freely, and never between two walls that meet"
                                            : "";
}

}  // namespace

OwnSetting near_radius_setting() {
  return {
      automatic_at_zero(as_length({"near_radius", "Near radius",
                                   "Nodes within this distance of a new one are its neighbours. At "
                                   "0 it is automatic, and shrinks as the nodes grow in number.",
                                   0, 1e5, 15},
                                  5)),
      0};
}

Sampler::Sampler(const Problem& problem)
    : GridSearch(problem),
      space_(dynamic_cast<PointSpace&>(problem.space)),
      free_(space_.free_space()),
      random_(Random(query_.seed).next()),
      most_samples_(static_cast<std::uint64_t>(samples_setting().in(problem.settings))),
      chosen_radius_(near_radius_setting().in(problem.settings)),
      cost_of_a_cell_(static_cast<double>(graph_.least_cost(0))) {
  report_.change({.kind = EventKind::Started, .node = start_});
}

void Sampler::step() {
  has_added_ = false;
  start_ == goal_ ? succeed({start_}) : grow();
  if (!has_added_) expands_nothing();
}

Spot Sampler::draw(double goal_bias) {
  ++outcome_.samples;
  const bool takes_goal = goal_bias > 0 && random_.chance(goal_bias);
  const auto& [min, max] = free_.extent();
  const Spot sample =
      takes_goal ? goal() : spot_at({random_.real(min.x, max.x), random_.real(min.y, max.y)});
  report_.note({.kind = sampling::kSampled, .node = sample.id, .assumed = takes_goal});
  return sample;
}

bool Sampler::is_clear(const Spot& from, const Spot& to) {
  ++outcome_.sight_checks;
  const bool clear = free_.fits_along(from.at, to.at);
  if (report_.listening()) problem_.observer->check(from.id, to.id, clear, 0);
  return clear;
}

bool Sampler::check_edge(const Spot& from, const Spot& to, Lane lane) {
  const bool clear = is_clear(from, to);
  report_.note({clear ? sampling::kClear : sampling::kBlocked, lane, to.id, from.id});
  return clear;
}

double Sampler::near_radius(std::size_t nodes, double most) const {
  if (chosen_radius_ > 0) return chosen_radius_;
  // A tenth above the least factor for which the paper proves that RRT* tends to the shortest path.
  const double factor = 1.1 * std::sqrt(3 * free_.area() / std::numbers::pi);
  const auto count = static_cast<double>(nodes + 1);
  return std::min(most, factor * std::sqrt(std::log(count) / count));
}

void Sampler::report_added(const Event& event) {
  has_added_ = true;
  report_.change(event);
}

void Sampler::run_out() {
  give_up(EventKind::Stopped,
          fmt::format("It found no path with {}, which does not show that there is none.",
                      counted(outcome_.samples, "sample")));
}

AlgorithmInfo like_a_sampler(AlgorithmInfo own) {
  own.family = Family::Sampling;
  own.space = NeededSpace::Grid;
  own.needs_even_terrain = true;
  own.path = PathForm::Sampled;
  own.own_settings.insert(own.own_settings.begin(), samples_setting());
  own.why_unused = why_sampler_ignores;
  own.fix_settings = [](SearchSettings& settings) {
    settings.moves = Moves::Eight;
    settings.corners = Corners::Touch;
  };
  own.open_list = kLowestGFirst;
  own.draws_notes = true;
  own.panels = {Panel::Seeds, Panel::BestCost};
  own.counters = {EventKind::Opened, "added", "number of nodes",
                  [](const Tally& tally) {
                    return counted(tally.open, "node") +
                           (tally.samples > 0 ? " from " + counted(tally.samples, "sample") : "");
                  },
                  [](const Tally& tally) { return counted(tally.checks, "collision check"); }};
  own.describe = describe_sampling;
  own.tell_step = tell_sampling_step;
  own.knows_its_reasons = false;
  own.why_no_quiz = "The next sample is random, so it cannot be worked out.";
  return own;
}

}  // namespace pathscope
