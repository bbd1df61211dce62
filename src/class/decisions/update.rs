//! What we change in the file by ourselves, whenever the reports are written.

use anyhow::Result;

use super::file::Decisions;
use super::whose::Index;
use crate::class::results::Results;
use crate::class::row::Row;

impl Decisions {
    /// Binds each decision to its work, and asks what is open. `earlier` are the results that the
    /// file was last written for. Returns its new contents, if they differ.
    pub fn bring_up_to_date(
        &mut self,
        earlier: Option<&Results>,
        results: &Results,
    ) -> Result<Option<Vec<u8>>> {
        let before = self.sheet.rows.clone();
        if let Some(earlier) = earlier {
            self.keep_shares(earlier, results);
            self.bind(earlier);
        }
        self.bind(results);
        self.ask(earlier, results, &self.apply(results)?.rows);
        let is_changed = self.saved.is_none() || self.sheet.rows != before;
        is_changed.then(|| self.sheet.to_bytes()).transpose()
    }

    /// Fills in each decision's blank `hand_in`, so that it never holds for later work.
    fn bind(&mut self, results: &Results) {
        let index = Index::new(&results.submissions);
        for line in Vec::from_iter(self.sheet.body()) {
            let Some(student) = index.whose(self, line) else {
                continue;
            };
            let row = Row::new(&results.submissions[student], results);
            let worth = self.part(line, &row).map_or(0, |(_, worth)| worth);
            let decides =
                ["mark", "adjust", "comment"].map(|name| self.cell(line, name)) != [""; 3];
            // A row of another length would hide a slip with a comma.
            if decides && self.check_commas(line, worth).is_ok() {
                self.fill(line, "hand_in", &row.student.hand_in);
            }
        }
    }
}
