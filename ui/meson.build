resources = gnome.compile_resources('hp-resources', 'hitori-pilot.gresource.xml', source_dir: ['.', '../data', '../examples'])
