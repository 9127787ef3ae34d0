#include "io/formats/file_source.hpp"

#include <utility>

#include "base/text.hpp"
#include "io/formats/file_format.hpp"
#include "io/tables/open_table.hpp"
#include "io/text/decoding.hpp"
#include "io/text/lines.hpp"
#include "io/text/xml.hpp"

namespace pathscope {
namespace {

// A reader lists each assumption that could change the result. Unless the user has already agreed
// to them, this throws a FileQuestion.
Loaded agreed_to(Loaded loaded, const TableChoices& choices) {
  if (!loaded.assumptions.empty() && choices.assumes != true) {
    std::string doubt = "it can be read only on an assumption. " + join(loaded.assumptions, " ");
    doubt.pop_back();
    throw FileQuestion(doubt, {{"as assumed", {.assumes = true}}}, 0,
                       "If it is not, change the file.");
  }
  std::ranges::move(std::exchange(loaded.assumptions, {}), std::back_inserter(loaded.notes));
  return loaded;
}

Loaded open_text(const FileSource& source) {
  const FileFormat* format = format_of(source, FileFormat::Within::Text);
  if (format == nullptr) format = format_of(source, FileFormat::Within::Unmarked);
  return agreed_to(format->open(source), source.table.choices);
}

// A result without a scene. The window reads the file again after each of the user's answers.
Loaded waiting_for_answers(const FileSource& source) {
  const auto read = [text = source.text, path = source.path,
                     options = source.options()](TableReading& table) {
    LoadOptions chosen = options;
    chosen.table = table.choices;
    if (chosen.ask == Ask::Always) chosen.ask = Ask::IfNeeded;
    const auto show = [&] {
      const bool is_plain = table.kind ? table.kind != TableKind::Edges : table.columns.empty();
      if (is_plain) show_plain_rows(*text, table);
    };
    try {
      Loaded loaded = open_text({text, path, {.options = chosen}, table});
      show();
      return loaded;
    } catch (const InputError&) {
      show();
      throw;
    }
  };
  Loaded loaded;
  loaded.unsettled_table =
      std::make_shared<const TableFile>(TableFile{read, source.options().table});
  return loaded;
}

}  // namespace

std::string_view FileSource::first_line() const {
  return Lines(*text).next().value_or(Line{}).text;
}

bool FileSource::has_root(std::string_view name) const {
  return local_name(xml->root()) == name;
}

bool FileSource::has_key(std::string_view key) const {
  return tree->type() == Json::Type::Object && tree->find(key) != nullptr;
}

Loaded open_bytes(std::string bytes, const std::filesystem::path& path, const LoadHints& hints) {
  const auto shared = std::make_shared<std::string>(std::move(bytes));
  TableReading table = {hints.options.table};
  const FileSource source = {shared, path, hints, table};
  if (const FileFormat* binary = format_of(source, FileFormat::Within::Bytes))
    return binary->open(source);
  *shared = decode_text(std::move(*shared));
  if (source.first_line().empty()) throw InputError("is empty");
  try {
    Loaded loaded = open_text(source);
    if (hints.options.ask != Ask::Always || !loaded.has_columns) return loaded;
  } catch (const FileQuestion&) {
    if (hints.options.ask == Ask::Never) throw;
  } catch (const InputError&) {
    if (hints.options.ask != Ask::Always || !table.kind) throw;
  }
  return waiting_for_answers(source);
}

Loaded of_graph(Format format, GraphFile file) {
  Loaded loaded = {format, Scene(GraphWorld(std::move(file.graph), std::move(file.ends)))};
  loaded.notes = std::move(file.notes);
  loaded.assumptions = std::move(file.assumptions);
  loaded.has_columns = true;
  return loaded;
}

}  // namespace pathscope
