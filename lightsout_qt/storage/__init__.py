"""Everything that is kept between launches. The only user of QSettings."""
