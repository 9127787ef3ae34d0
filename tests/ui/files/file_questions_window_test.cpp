// The dialogs that ask how a table is to be read.
#include "platform/clipboard.hpp"
#include "support/check.hpp"
#include "support/graphs.hpp"
#include "support/places.hpp"
#include "support/scenes.hpp"
#include "ui/driver.hpp"

namespace pathscope {
namespace {

TEST_CASE("window: a click gives a column its role, and the file can be read another way") {
  const ScratchFolder folder;
  Driver user("example:welcome");
  user.drop(folder.write("flights.csv", "from,to,minutes,euros\nA,B,5,2\nB,C,6,3\n"));
  CHECK_HAS(user.probe.text, "No column is known to be the cost");
  CHECK_HAS(user.probe.text, "3 nodes and 2 edges, all two-way");
  user.key("Return");
  CHECK(user.scene().holds<GridWorld>());
  user.click("euros: Cost");
  user.click("Open");
  CHECK(edges_of(user.scene()) == "A-B 2, B-C 3");

  user.choose("File", "Read it another way…");
  user.click("Column 'minutes' is the cost");
  user.click("to: From");
  user.click("from: To");
  user.click("Open");
  CHECK(edges_of(user.scene()) == "B-A 5, C-B 6");
}

TEST_CASE("window: a square table is a map or a graph, as the user says") {
  const ScratchFolder folder;
  Driver user("example:welcome");
  const std::string file = folder.write("square.csv", "0,5,0\n0,0,7\n0,0,0\n");
  user.drop(file);
  user.click("An adjacency matrix");
  user.click("Open");
  CHECK(edges_of(user.scene()) == "0>1 5, 1>2 7");
  user.drop(file);
  user.click("A map");
  user.click("Next");
  CHECK_HAS(user.probe.text, "What do the symbols mean?");
  user.click("Cancel");
  CHECK(edges_of(user.scene()) == "0>1 5, 1>2 7");
}

TEST_CASE("window: a pasted table is asked about, and undo takes it back") {
  Driver user("example:romania");
  const Scene before = user.scene();
  set_clipboard_text("A B 1\nB A 5\nB C 2\n");
  user.key("Ctrl+V");
  user.click("One-way, as they are listed");
  user.click("Paste");
  CHECK(edges_of(user.scene()) == "A>B 1, B>A 5, B>C 2");
  user.key("Ctrl+Z");
  CHECK(user.scene() == before);
}

TEST_CASE("window: a roster's columns are chosen beside its list of names") {
  Driver user(scene_of("S...#./..#.../.....G"));
  user.choose("Teach", "Set homework…");
  user.type("Etunimi,Sukunimi");
  user.key("Return");
  user.type("Aino,Esimerkki");
  user.click("Columns…");
  user.click("Headings");
  user.click("Sukunimi: Name");
  user.click("Etunimi: Name");
  CHECK_HAS(user.probe.text, "Esimerkki Aino");
  user.click("Done");
  CHECK_HAS(user.probe.text, "1 name. The first is Esimerkki Aino.");
}

}  // namespace
}  // namespace pathscope
