#include "course/setting/enrolment.hpp"

#include <set>

#include <fmt/format.h>

#include "base/text.hpp"
#include "course/names.hpp"
#include "course/setting/exercise_maker.hpp"
#include "io/text/folding.hpp"

namespace pathscope {
namespace {

bool shares_an_id(const Student& student, const Roster::Entry& entry) {
  return std::ranges::find_first_of(student.ids, entry.ids) != student.ids.end();
}

// Another export of the same class may have addresses where the first had numbers. A lone name with
// a new id is a late student.
bool are_ids_comparable(const std::vector<Roster::Entry>& entries,
                        const std::vector<Student>& students) {
  return entries.size() == 1 ||
         std::ranges::find_first_of(students, entries, shares_an_id) != students.end();
}

// The entries that are not enrolled yet, sorted by name so that the roster's order has no effect.
std::vector<Roster::Entry> newcomers_on(const Roster& roster,
                                        const std::vector<Student>& students) {
  std::multimap<std::string, const Student*> unclaimed;
  for (const Student& student : students)
    unclaimed.emplace(spoken_name(student.listed_as), &student);
  std::vector<Roster::Entry> entries = roster.entries;
  std::ranges::sort(entries, {}, [](const Roster::Entry& entry) {
    return std::tuple(spoken_name(entry.name), entry.ids, entry.name, entry.line);
  });
  // A course system lists a student once for each group.
  const auto repeats = std::ranges::unique(entries, [](const auto& one, const auto& other) {
    return one.name == other.name && one.ids == other.ids && !one.ids.empty();
  });
  entries.erase(repeats.begin(), repeats.end());
  const bool goes_by_ids = are_ids_comparable(entries, students);
  std::vector<Roster::Entry> newcomers;
  for (const Roster::Entry& entry : entries) {
    const auto [first, last] = unclaimed.equal_range(spoken_name(entry.name));
    const auto known = std::find_if(first, last, [&](const auto& each) {
      return !goes_by_ids || entry.ids.empty() || each.second->ids.empty() ||
             shares_an_id(*each.second, entry);
    });
    if (known == last) {
      newcomers.push_back(entry);
    } else {
      unclaimed.erase(known);
    }
  }
  return newcomers;
}

// The names and the folders that are in use.
class NameRegister {
 public:
  explicit NameRegister(const std::vector<Student>& students) {
    for (const Student& student : students) {
      names_.insert(spoken_name(student.name));
      folders_.insert(folded_words(student.folder));
    }
  }

  std::string take_name(const Roster::Entry& entry) {
    std::string name = entry.name;
    for (int number = entry.ids.empty() ? 2 : 1; !names_.insert(spoken_name(name)).second; ++number)
      name = fmt::format("{} ({})", entry.name,
                         number == 1 ? entry.ids.front() : std::to_string(number));
    return name;
  }

  // Some disks tell neither the letter case nor the spelling of an accent apart.
  std::string take_folder(const std::string& name) {
    std::string folder = file_name_for(name);
    for (int number = 2; !folders_.insert(folded_words(folder)).second; ++number)
      folder = fmt::format("{}-{}", file_name_for(name), number);
    return folder;
  }

 private:
  std::set<std::string> names_;
  std::set<std::vector<std::string>> folders_;
};

}  // namespace

bool is_same_exercise(const Scene& one, const Scene& other) {
  return one.has_same_world(other) && one.pane() == other.pane();
}

void enrol(const Roster& roster, Assignment& assignment, std::vector<std::string>& notes,
           Progress* progress) {
  const ExerciseMaker maker(assignment.model);
  std::vector<Student>& students = assignment.students;
  std::map<int, Student> added;  // by their lines, as the marks should be in the roster's order
  std::vector<Scene> taken = {assignment.model};
  for (const Student& student : students) taken.push_back(student.exercise);
  const auto is_taken = [&](const Scene& scene) {
    return std::ranges::any_of(taken,
                               [&](const Scene& other) { return is_same_exercise(scene, other); });
  };
  NameRegister in_use(students);
  const std::vector<Roster::Entry> newcomers = newcomers_on(roster, students);
  double done = 0;
  for (const Roster::Entry& entry : newcomers) {
    // Making the worksheets is the other half.
    report(progress, done++ / static_cast<double>(newcomers.size()) / 2);
    const std::string name = in_use.take_name(entry);
    if (name != entry.name)
      notes.push_back(fmt::format("Two students are called {}, so one of them is named {}.",
                                  in_quotes(entry.name), in_quotes(name)));
    Scene exercise = maker.make(spoken_name(name), is_taken, progress);
    taken.push_back(exercise);
    exercise.title = "Homework for " + name;
    added[entry.line] = {name, entry.name, entry.ids, in_use.take_folder(name),
                         std::move(exercise)};
  }
  for (auto& [line, student] : added) students.push_back(std::move(student));
}

}  // namespace pathscope
