# POTFILES is made by: git grep -lE '\b(_|N_|C_|ngettext)\(|translatable' game editor ui
i18n.gettext('tilestep', preset: 'glib')
