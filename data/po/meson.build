i18n.gettext('tilestep', preset: 'glib')
