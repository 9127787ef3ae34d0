#include "course/marking/submissions/matching.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <boost/locale/encoding_utf.hpp>

#include "base/text.hpp"
#include "io/text/folding.hpp"

namespace pathscope {
namespace {

// Numbers stay apart, or "Student 1_2" would be "Student 12".
void run_together(std::string& text, const std::string& word) {
  const auto is_digit = [](char letter) { return letter >= '0' && letter <= '9'; };
  if (!text.empty() && is_digit(text.back()) && is_digit(word.front())) text += ' ';
  text += word;
}

std::string run_together(const std::vector<std::string>& words) {
  std::string text;
  for (const std::string& word : words) run_together(text, word);
  return text;
}

// Chinese, Japanese and Korean names have no spaces round them, so each such letter is a word.
std::vector<std::string> words_apart(const std::string& text) {
  constexpr char32_t kFirstIdeograph = 0x3040;
  std::u32string apart;
  for (const char32_t code : boost::locale::conv::utf_to_utf<char32_t>(text))
    apart += code < kFirstIdeograph ? std::u32string{code} : std::u32string{U' ', code, U' '};
  return folded_words(boost::locale::conv::utf_to_utf<char>(apart));
}

// With accents taken off, umlauts written out, or all letters beyond ASCII left out.
std::vector<std::string> transcriptions_of(const std::string& name) {
  std::string written_out = name;
  for (const auto& [umlaut, letters] :
       {std::pair{"ä", "ae"}, {"ö", "oe"}, {"ü", "ue"}, {"Ä", "Ae"}, {"Ö", "Oe"}, {"Ü", "Ue"}})
    boost::replace_all(written_out, umlaut, letters);
  std::string ascii = name;
  std::erase_if(ascii, [](char byte) { return static_cast<unsigned char>(byte) >= 0x80; });
  return {name, written_out, ascii.size() * 2 > name.size() ? ascii : name};
}

// The ways to write a student's name. Any word may come first, as the family name is not known.
std::set<std::string> spellings_of(const Student& student) {
  std::set<std::string> spellings = {run_together(folded_words(student.name)),
                                     run_together(folded_words(student.folder))};
  for (const std::string& name : transcriptions_of(student.listed_as)) {
    std::vector<std::string> words = folded_words(name);
    for (std::size_t turn = 0; turn < words.size(); ++turn) {
      spellings.insert(run_together(words));
      std::ranges::rotate(words, words.begin() + 1);
    }
  }
  return spellings;
}

// The words of a student's name, and each two neighbours run together, as in "obrien".
std::set<std::string> name_parts_of(const Student& student) {
  std::set<std::string> parts;
  for (const std::string& name : transcriptions_of(student.listed_as)) {
    std::string before;
    for (const std::string& word : folded_words(name)) {
      parts.insert({word, before + word});
      before = word;
    }
  }
  return parts;
}

// The students whose spelling in `known` is a run of the words, unless it is within a longer match.
std::vector<std::size_t> found_among(const std::multimap<std::string, std::size_t>& known,
                                     const std::vector<std::string>& words) {
  constexpr std::size_t kMostWords = 12;
  std::set<std::size_t> found;
  std::size_t covered = 0;
  for (std::size_t first = 0; first < words.size(); ++first) {
    std::string run;
    std::string longest;
    for (std::size_t last = first; last < std::min(words.size(), first + kMostWords); ++last) {
      run_together(run, words[last]);
      if (last < covered || !known.contains(run)) continue;
      longest = run;
      covered = last + 1;
    }
    if (longest.empty()) continue;
    for (auto [entry, end] = known.equal_range(longest); entry != end; ++entry)
      found.insert(entry->second);
  }
  return {found.begin(), found.end()};
}

// Keeps the candidates that pass the test, unless none does.
template <class Test>
void narrow_to(std::vector<std::size_t>& candidates, const Test& test) {
  if (std::ranges::any_of(candidates, test)) std::erase_if(candidates, std::not_fn(test));
}

}  // namespace

StudentFinder::StudentFinder(const std::vector<Student>& students) : students_(students) {
  // A shorter one turns up in the names of files by chance.
  constexpr std::size_t kShortestId = 4;
  for (std::size_t index = 0; index < students.size(); ++index) {
    for (const std::string& spelling : spellings_of(students[index]))
      names_.emplace(spelling, index);
    for (const std::string& part : name_parts_of(students[index])) parts_[part].insert(index);
    for (const std::string& id : students[index].ids) {
      const std::string login = run_together(folded_words(id.substr(0, id.find('@'))));
      if (login.size() >= kShortestId) ids_.emplace(login, index);
      // Moodle lists "Participant 70011", and puts only the number in the names of folders.
      const std::string number = id.substr(id.find_last_not_of("0123456789") + 1);
      if (!number.empty()) numbers_.emplace(number, index);
    }
  }
}

std::vector<std::size_t> StudentFinder::with_parts(const std::vector<std::string>& words) const {
  if (!std::ranges::all_of(words, [&](const std::string& word) { return parts_.contains(word); }))
    return {};
  const std::set<std::size_t>& of_last = parts_.at(words.back());
  std::vector<std::size_t> students(of_last.begin(), of_last.end());
  for (const std::string& word : words)
    std::erase_if(students, [&](std::size_t index) { return !parts_.at(word).contains(index); });
  return students;
}

// "Red Fox-Cub" holds all of "Red Fox", but may as well be short for "Big Red Fox-Cub".
void StudentFinder::add_longer_names(const std::vector<std::string>& words,
                                     std::vector<std::size_t>& named) const {
  std::set<std::size_t> all(named.begin(), named.end());
  for (const std::size_t shorter : named) {
    const std::vector<std::string> own = folded_words(students_[shorter].listed_as);
    for (const std::string& word : words) {
      if (own.empty() || contains(own, word)) continue;
      std::vector<std::string> longer = own;
      longer.push_back(word);
      for (const std::size_t index : with_parts(longer)) all.insert(index);
    }
  }
  named.assign(all.begin(), all.end());
}

std::vector<std::size_t> StudentFinder::named_in(const std::string& text) const {
  const std::vector<std::string> words = words_apart(text);
  std::vector<std::size_t> named = found_among(names_, words);
  std::vector<std::size_t> by_id = found_among(ids_, words);
  if (named.empty()) return by_id;
  add_longer_names(words, named);
  for (const auto& found : {by_id, found_among(numbers_, words)})
    narrow_to(named, [&](std::size_t index) { return contains(found, index); });
  return named;
}

// "Red Fox Cub" may be Red Fox with a second surname, or a stranger.
bool StudentFinder::has_other_name_part(const std::string& name,
                                        const std::vector<std::size_t>& students) const {
  return std::ranges::any_of(folded_words(name), [&](const std::string& word) {
    if (has_digit(word) || names_.contains(word)) return false;
    return std::ranges::none_of(students, [&](std::size_t index) {
      const auto own = folded_words(students_[index].name);
      return contains(own, word) || (parts_.contains(word) && parts_.at(word).contains(index));
    });
  });
}

StudentFinder::Candidates StudentFinder::candidates(const std::string& path,
                                                    const std::string& name_inside,
                                                    const std::string& first_line) const {
  std::vector<std::size_t> likely = named_in(path);
  const std::vector<std::size_t> inside = named_in(name_inside.empty() ? first_line : name_inside);
  if (likely.empty()) likely = inside;
  if (likely.empty()) {
    const std::vector<std::size_t> in_part = named_in_part(path, name_inside);
    return {in_part, in_part, true};
  }
  std::vector<std::size_t> possible = likely;
  for (const std::size_t index : likely) {
    const std::vector<std::string> words = folded_words(students_[index].listed_as);
    if (words.empty()) continue;
    for (const std::size_t other : with_parts(words)) {
      // An id on the file rules out a namesake, but the 2 of "Twin (2)" may be there by chance.
      if (folded_words(students_[other].listed_as).size() > words.size() ||
          students_[other].ids.empty())
        possible.push_back(other);
    }
  }
  const auto is_inside = [&](std::size_t index) { return contains(inside, index); };
  if (std::ranges::any_of(likely, is_inside)) {
    narrow_to(likely, is_inside);
  } else {
    // It may be a friend's file under one's own name, or one's own answer in a friend's table.
    likely.insert(likely.end(), inside.begin(), inside.end());
  }
  // The very name of a handout's folder was chosen to differ from all others. It decides among
  // those whom the path names, and cannot put the name inside in their place.
  const auto parts = split(path, "/.");
  narrow_to(likely, [&](std::size_t index) {
    return contains(possible, index) && contains(parts, students_[index].folder);
  });
  return {likely, possible, !inside.empty() && has_other_name_part(name_inside, inside)};
}

std::vector<std::size_t> StudentFinder::named_in_part(const std::string& path,
                                                      const std::string& name_inside) const {
  // A shorter one turns up in the names of files by chance.
  constexpr std::size_t kShortestPart = 4;
  // Every word of a written name counts, as a stranger may share a family name with a student.
  std::vector<std::string> words = folded_words(name_inside);
  const std::vector<std::string> in_path = words_apart(path);
  // A part of a name may be a few ideographs.
  constexpr std::size_t kMostJoined = 4;
  for (std::size_t first = 0; first < in_path.size(); ++first) {
    std::string run;
    for (std::size_t last = first; last < std::min(in_path.size(), first + kMostJoined); ++last) {
      run += in_path[last];
      if (run.size() > 2 && parts_.contains(run)) words.push_back(run);
    }
  }
  const auto is_telling = [](const std::string& word) { return word.size() >= kShortestPart; };
  if (std::ranges::none_of(words, is_telling)) return {};
  return with_parts(words);
}

}  // namespace pathscope
